FROM python:3.14-slim

COPY . /src
RUN pip install --no-cache-dir --constraint /src/constraints.txt /src

# A new volume takes this folder's owner. The id is fixed so that later images can read old data.
RUN useradd --uid 10001 scorekeeper && install -d -o scorekeeper -m 700 /data
USER scorekeeper
ENV SCOREKEEPER_INSTANCE=/data
VOLUME /data

EXPOSE 8000
HEALTHCHECK --start-period=2m CMD ["python", "-c", "from urllib import request as r; r.build_opener(r.ProxyHandler({})).open('http://127.0.0.1:8000/healthz')"]
CMD ["scorekeeper", "serve", "--lan"]
